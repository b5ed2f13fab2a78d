// Read docs/lessons/03-dot-and-cross.md, write the function, then try it:  ./run check 3
#include "Exercises.h"

namespace rostrum::lessons {

/// How far the thief is ahead of the guard (as X), and how far to the guard's left (as Y).
/// Behind and right are negative. `facing` is a direction of any length but 0.
Vector2D learner::AheadAndLeft(Vector2D guard, Vector2D facing, Vector2D thief) {
    return NotWrittenYet();  // replace this line
}

}  // namespace rostrum::lessons
