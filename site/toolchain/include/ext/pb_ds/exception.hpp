// What the policy-based containers throw.
#pragma once
#include <stdexcept>

namespace __gnu_pbds {

struct container_error : std::logic_error {
    container_error() : std::logic_error("__gnu_pbds::container_error") {}
};

struct insert_error : container_error {};
struct join_error : container_error {};
struct resize_error : container_error {};

} // namespace __gnu_pbds
