// Namespaces that every header declares.
#ifndef _JUDGE_NAMESPACES_H
#define _JUDGE_NAMESPACES_H

namespace __gnu_cxx {}

_LIBCPP_BEGIN_NAMESPACE_STD

// Functions that libc++ calls, and that a program sees only through their own header.
namespace __unseen {}

#ifdef _LIBCPP_BUILDING_LIBRARY
using namespace __unseen;
#endif

_LIBCPP_END_NAMESPACE_STD

#endif
