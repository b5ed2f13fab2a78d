// Flattening turns a curve into lines, finely where it is seen and coarsely elsewhere.
//
// A chord strays from its curve by the square of its length, so the steps needed grow with the square root of the size.
// For a quarter circle, at a fill's tolerance of 0.09 pixels:
//
//     radius 10         6 steps
//     radius 1,000      52 steps
//     radius 1,000,000  too many, so it is halved again and again. A half that is out of view becomes a single line.
#pragma once

#include "geometry/Bezier.h"

namespace rostrum::paths {

inline constexpr Rect Everywhere{{-MM::Infinity, -MM::Infinity}, {MM::Infinity, MM::Infinity}};

/// How finely, and where, a curve is to be flattened, all in the curve's own units.
struct Flattening {
    double Tolerance = 0;    ///< How far the lines may stray from the curve.
    Rect View = Everywhere;  ///< Outside this box they may stray further.
    double HalfWidth = 0;    ///< Of the stroke along the curve, if there is one.
    double CapReach = 0;     ///< How far caps in mid-curve, those of dashes, reach from it.
    bool KeepsArea = true;   ///< See Bezier::AppendSteps. Without it the lines stray half as far again.
};

/// A curve that needs more steps than this is split instead, so that its hidden parts can be skipped.
inline constexpr int MaxSteps = 64;

/// How many equal steps keep within the tolerance, or MaxSteps + 1 if it takes more than MaxSteps.
[[nodiscard]] int CountSteps(const Bezier& curve, const Flattening& flattening);

/// Whether the curve, or the stroke along it, is sure to miss the view, and its chord too.
[[nodiscard]] bool IsHidden(const Bezier& curve, const Flattening& flattening);

/// Appends the points that follow the curve's start, given what CountSteps said. It may find that fewer will do.
void AppendPoints(const Bezier& curve, int steps, const Flattening& flattening, std::vector<Vector2D>& out);

/// Flatten, for a curve that needs more than MaxSteps.
template <class OnPiece>
void FlattenInPieces(const Bezier& curve, const Flattening& flattening, int& splitsLeft, std::vector<Vector2D>& out,
                     const OnPiece& onPiece) {
    const bool hidden = IsHidden(curve, flattening);
    const int steps = hidden ? 1 : CountSteps(curve, flattening);
    if (steps <= MaxSteps || splitsLeft == 0) {
        curve.AppendSteps(steps, flattening.KeepsArea, out);
        onPiece(curve, hidden);
        return;
    }
    --splitsLeft;
    const auto [first, second] = curve.Split();
    FlattenInPieces(first, flattening, splitsLeft, out, onPiece);
    FlattenInPieces(second, flattening, splitsLeft, out, onPiece);
}

/// Appends the points that follow the curve's start, calling onPiece(piece, hidden) after each piece's points.
/// A hidden piece is just its chord, so the work grows only with the logarithm of the zoom.
template <class OnPiece>
void Flatten(const Bezier& curve, const Flattening& flattening, std::vector<Vector2D>& out, const OnPiece& onPiece) {
    const int steps = CountSteps(curve, flattening);
    if (steps <= MaxSteps) {
        AppendPoints(curve, steps, flattening, out);
        onPiece(curve, false);
        return;
    }
    Flattening finer = flattening;
    finer.Tolerance /= 3;   // few steps of so large a curve are in view, so precision is cheap
    int splitsLeft = 8192;  // a curve as large as a double can hold needs about a quarter of these
    FlattenInPieces(curve, finer, splitsLeft, out, onPiece);
}

inline void Flatten(const Bezier& curve, const Flattening& flattening, std::vector<Vector2D>& out) {
    Flatten(curve, flattening, out, [](const Bezier&, bool) {});
}

}  // namespace rostrum::paths
