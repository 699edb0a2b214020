// An exception that nothing catches would leave WebAssembly with no word on what it was.
#include <cstdio>
#include <cstdlib>
#include <exception>

extern "C" void __reporting_exceptions(void (*work)()) {
    try {
        work();
    } catch (const std::exception &uncaught) {
        std::fputs("An exception was not caught: ", stderr);
        std::fputs(uncaught.what(), stderr);
    } catch (...) {
        std::fputs("An exception was not caught.", stderr);
    }
    std::abort();
}
