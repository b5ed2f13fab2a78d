// Read docs/lessons/02-vectors.md, write the function, then try it:  ./run check 2
#include "Exercises.h"

namespace rostrum::lessons {

/// Where you are after walking a distance of `step` from `from`, straight towards `target`.
/// If the target is nearer than that, you stop on it. `step` is above 0.
Vector2D learner::StepTowards(Vector2D from, Vector2D target, double step) {
    return NotWrittenYet();  // replace this line
}

}  // namespace rostrum::lessons
