// What GCC's containers bring with them.
#ifndef _JUDGE_CONTAINER_H
#define _JUDGE_CONTAINER_H

#include <__functional/binary_function.h>
#include <__functional/binary_negate.h>
#include <__functional/binder1st.h>
#include <__functional/binder2nd.h>
#include <__functional/mem_fun_ref.h>
#include <__functional/operations.h>
#include <__functional/pointer_to_binary_function.h>
#include <__functional/pointer_to_unary_function.h>
#include <__functional/reference_wrapper.h>
#include <__functional/unary_function.h>
#include <__functional/unary_negate.h>
#include <__iterator/access.h>
#include <__iterator/data.h>
#include <__iterator/empty.h>
#include <__iterator/reverse_access.h>
#include <__iterator/size.h>
#include <__judge/basics.h>
#include <__memory/allocator.h>

#endif
