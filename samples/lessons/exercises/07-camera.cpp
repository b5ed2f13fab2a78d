// Read docs/lessons/07-camera.md, write the function, then try it:  ./run check 7
#include "Exercises.h"

namespace rostrum::lessons {

/// viewFromWorld, for a camera at `position` that is turned counter-clockwise by `degrees` and shows `zoom` pixels for
/// each world unit. View space is in pixels from the middle of the picture, with +Y up.
/// Write a matrix by its rows:  return {{a, b, c}, {d, e, f}, {0, 0, 1}};
Matrix3x3 learner::ViewMatrix(Vector2D position, double degrees, double zoom) {
    return NotWrittenYet();  // replace this line
}

}  // namespace rostrum::lessons
