// There is no trie here. But many programs include this header with the others, and use none.
#pragma once
#include <ext/pb_ds/tag_and_trait.hpp>
