/* Linked only if the program has no `main` without parameters. */
extern int __argument_count;
extern char *__arguments[];

int __main_argc_argv(int count, char **arguments);

int __main_void(void) { return __main_argc_argv(__argument_count, __arguments); }
