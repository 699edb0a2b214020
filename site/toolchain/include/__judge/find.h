// GCC's streams declare a find of their own, so a global of that name clashes.
#ifndef _JUDGE_FIND_H
#define _JUDGE_FIND_H

#include <__algorithm/find.h>

_LIBCPP_BEGIN_NAMESPACE_STD
using __unseen::find;
_LIBCPP_END_NAMESPACE_STD

#endif
