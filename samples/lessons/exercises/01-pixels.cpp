// Read docs/lessons/01-pixels.md, write the function, then try it:  ./run check 1
#include "Exercises.h"

namespace rostrum::lessons {

/// The world point at the centre of a pixel, on a screen of `width` by `height` pixels.
/// Columns and rows count from 0 at the top left. The world's origin is in the middle of the screen, its +Y points up,
/// and one world unit is one pixel.
Vector2D learner::PixelToWorld(int column, int row, int width, int height) {
    return NotWrittenYet();  // replace this line
}

}  // namespace rostrum::lessons
