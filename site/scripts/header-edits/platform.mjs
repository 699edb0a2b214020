// The system that the headers describe.

const SETTINGS = [
  "_LIBCPP_ABI_VERSION 1",
  "_LIBCPP_ABI_NAMESPACE __1",
  "_LIBCPP_HARDENING_MODE_DEFAULT _LIBCPP_HARDENING_MODE_NONE",
  "_LIBCPP_HAS_MUSL_LIBC",
  "_LIBCPP_HAS_NO_THREADS",
  "_LIBCPP_HAS_NO_TIME_ZONE_DATABASE",
  "_LIBCPP_HAS_NO_VENDOR_AVAILABILITY_ANNOTATIONS",
  "_LIBCPP_PSTL_BACKEND_SERIAL",
  "_LIBCPP_USING_GETENTROPY",
];

/** What libc++'s own build would choose. */
export function configure({ cpp }) {
  cpp("__config").prepend(SETTINGS.map((each) => `#define ${each}\n`).join(""));
}

/** As in glibc. It shows in what `mt19937` returns. */
export function widenFastIntegers({ c }) {
  c("bits/stdint.h").replace(/(?<=int|INT)32(?=_t |_M)/g, "64");
}
