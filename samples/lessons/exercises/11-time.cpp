// Read docs/lessons/11-time.md, write the function, then try it:  ./run check 11
#include "Exercises.h"

namespace rostrum::lessons {

/// Where a camera that follows a resting target is after a frame of `seconds`.
/// The gap shrinks by a factor of e in each 1 / rate seconds, whatever the frame rate.
Vector2D learner::Follow(Vector2D camera, Vector2D target, double rate, double seconds) {
    return NotWrittenYet();  // replace this line
}

}  // namespace rostrum::lessons
