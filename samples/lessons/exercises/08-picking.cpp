// Read docs/lessons/08-picking.md, write the function, then try it:  ./run check 8
#include "Exercises.h"

namespace rostrum::lessons {

/// The world point under `pixel`, which is measured from the screen's top left corner with +Y down.
/// The camera is at `position`, turned counter-clockwise by `degrees`, and shows `zoom` pixels for each world unit.
Vector2D learner::ScreenToWorld(Vector2D pixel, Vector2D screenSize, Vector2D position, double degrees, double zoom) {
    return NotWrittenYet();  // replace this line
}

}  // namespace rostrum::lessons
