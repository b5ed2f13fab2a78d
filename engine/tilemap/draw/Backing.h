// Maps of a world may overlap by their empty cells. Their tiles then meet along a line that neither map knows as an
// edge, so a filter fades both, and what lies behind shows through; see MapEdge.h. A *backing* closes that line. It is
// a map's opaque texels, drawn unfiltered and under all the maps, so it shows only where they leave a pixel partly
// clear:
//
//     left map         1   1   0.5  0
//     right map        0   0   0.5  1
//     their backings   1   1   1    1
#pragma once

#include <rostrum/image/Image.h>

namespace rostrum {

/// Clears all but the opaque texels. A shrunken texel may be partly one map's and partly another's, so those that are
/// not clear, and within `rim` texels of an opaque one, are made opaque instead.
void KeepOpaque(PixelView texels, int rim = 0);

}  // namespace rostrum
