// Read docs/lessons/04-angles.md, write the function, then try it:  ./run check 4
#include "Exercises.h"

namespace rostrum::lessons {

/// `point`, turned counter-clockwise about the origin.
/// Use std::sin, std::cos and MM::Pi, rather than Rostrum's own Rotated.
Vector2D learner::Rotate(Vector2D point, double degrees) {
    return NotWrittenYet();  // replace this line
}

}  // namespace rostrum::lessons
