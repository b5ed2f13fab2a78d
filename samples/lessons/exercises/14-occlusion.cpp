// Read docs/lessons/14-occlusion.md, write the function, then try it:  ./run check 14
#include "Exercises.h"

namespace rostrum::lessons {

/// A shape covers the pixels of a row from `left` up to, but without, `right`. A block is 4 pixels wide, and `visible`
/// holds those that nothing in front has hidden. Return {the blocks to paint, the blocks still visible behind it}.
/// Columns(first, end) is the blocks from `first` up to, but without, `end`.
RowPlan learner::PlanRow(Blocks visible, int left, int right, bool isOpaque) {
    return NotWrittenYet();  // replace this line
}

}  // namespace rostrum::lessons
