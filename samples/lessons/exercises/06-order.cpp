// Read docs/lessons/06-order.md, write the function, then try it:  ./run check 6
#include "Exercises.h"

namespace rostrum::lessons {

/// worldFromChild, for a child that is scaled and turned about its own origin, and stands at `position` in its parent.
/// Multiply Matrix3x3::Translation(position), Matrix3x3::Rotation(degrees) and Matrix3x3::Scale(scale).
Matrix3x3 learner::PlaceChild(Matrix3x3 worldFromParent, Vector2D position, double degrees, double scale) {
    return NotWrittenYet();  // replace this line
}

}  // namespace rostrum::lessons
