// Turns curves into lines, finely where they are seen and coarsely elsewhere.
#pragma once

#include "geometry/Bezier.h"

namespace rostrum::paths {

inline constexpr Rect Everywhere{{-MM::Infinity, -MM::Infinity}, {MM::Infinity, MM::Infinity}};

/// What matters about the way a curve is seen, all in the curve's own units.
struct Lens {
    double Tolerance = 0;    ///< How far the lines may stray from the curve.
    Rect View = Everywhere;  ///< Outside it they may stray further.
    double HalfWidth = 0;    ///< Of the stroke along the curve, if there is one.
    double CapReach = 0;     ///< How far caps in mid-curve, those of dashes, reach from it.
};

/// A curve that needs more steps than this is split instead, so that its hidden parts can be skipped.
inline constexpr int MaxSteps = 64;
/// In place of a number of steps: nothing visible changes if the piece is replaced by its chord.
inline constexpr int Hidden = 0;

/// How many equal steps keep within the tolerance, or MaxSteps + 1 if it takes more than MaxSteps.
[[nodiscard]] int CountSteps(const Bezier& curve, const Lens& lens);

/// Whether the curve, or the stroke along it, is sure to miss the view, and its chord too.
[[nodiscard]] bool IsHidden(const Bezier& curve, const Lens& lens);

template <class Visit>
void SplitIntoPieces(const Bezier& curve, const Lens& lens, int& splitsLeft, const Visit& visit) {
    if (IsHidden(curve, lens)) return visit(curve, Hidden);
    const int steps = CountSteps(curve, lens);
    if (steps <= MaxSteps || splitsLeft == 0) return visit(curve, steps);
    --splitsLeft;
    const auto [first, second] = curve.Split();
    SplitIntoPieces(first, lens, splitsLeft, visit);
    SplitIntoPieces(second, lens, splitsLeft, visit);
}

/// Calls visit(piece, steps) along the curve. The number of pieces grows with the logarithm of the zoom.
template <class Visit>
void ForEachPiece(const Bezier& curve, const Lens& lens, const Visit& visit) {
    const int steps = CountSteps(curve, lens);
    if (steps <= MaxSteps) return visit(curve, steps);
    Lens finer = lens;
    finer.Tolerance /= 3;   // few steps of so large a curve are in view, so precision is cheap
    int splitsLeft = 8192;  // a curve as large as a double can hold needs about a quarter of these
    SplitIntoPieces(curve, finer, splitsLeft, visit);
}

/// Appends the points that follow the curve's start.
inline void Flatten(const Bezier& curve, const Lens& lens, std::vector<Vector2D>& out) {
    ForEachPiece(curve, lens, [&](const Bezier& piece, int steps) { piece.AppendSteps(steps, out); });
}

}  // namespace rostrum::paths
