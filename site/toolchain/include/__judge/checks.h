// Read before every C++ source, and after its precompiled header: see index.h.
namespace std {
inline namespace __1 {
inline bool __checks_indexes() { return __has_feature(undefined_behavior_sanitizer); }
}
}
