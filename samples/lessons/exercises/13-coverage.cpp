// Read docs/lessons/13-coverage.md, write the function, then try it:  ./run check 13
#include "Exercises.h"

namespace rostrum::lessons {

/// A piece of an edge runs from `from` to `to`, within one pixel. How much of the pixel in `column` of the same row
/// lies to its right? That pixel reaches from X = column to X = column + 1, and may be to either side of the piece. +Y
/// is down. The area is positive if the piece runs down, and negative if it runs up.
double learner::AreaToTheRight(Vector2D from, Vector2D to, int column) {
    return NotWrittenYet();  // replace this line
}

}  // namespace rostrum::lessons
