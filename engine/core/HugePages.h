#pragma once

#include <cstddef>

namespace rostrum {

/// Call it on new memory that is about to be filled. Touching memory for the first time costs a fault for each page,
/// which for a large picture is more than drawing it, and a huge page stands for 512 ordinary ones. Only a hint.
void PreferHugePages(void* memory, std::size_t bytes);

}  // namespace rostrum
