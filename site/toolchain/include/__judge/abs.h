// One more overload for <stdlib.h>.
#ifndef _JUDGE_ABS_H
#define _JUDGE_ABS_H

inline _LIBCPP_CONSTEXPR __int128 abs(__int128 __n) { return __n < 0 ? -__n : __n; }

#endif
