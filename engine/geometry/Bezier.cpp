#include "geometry/Bezier.h"

namespace rostrum::paths {
namespace {

Vector2D Halfway(Vector2D a, Vector2D b) { return (a + b) * 0.5; }

Vector2D GetVelocity(const Bezier& curve, double t) {
    const auto& [a, b, c, d] = curve.Points;
    const double s = 1 - t;
    if (curve.IsCubic()) return 3 * (s * s * (b - a) + 2 * s * t * (c - b) + t * t * (d - c));
    const double w = curve.Weight;
    const double divisor = 1 + 2 * (w - 1) * s * t;
    return (w * s * s * (b - a) + s * t * (d - a) + w * t * t * (d - b)) * (2 / (divisor * divisor));
}

/// The speed integrated from t = `from` to `to`, by five-point Gauss-Legendre quadrature.
double EstimateLength(const Bezier& curve, double from, double to) {
    const double middle = (from + to) / 2;
    const double half = (to - from) / 2;
    const auto speed = [&](double node) { return GetVelocity(curve, middle + half * node).Length(); };
    return half * (0.5688888888888889 * speed(0) +
                   0.4786286704993665 * (speed(-0.5384693101056831) + speed(0.5384693101056831)) +
                   0.2369268850561891 * (speed(-0.9061798459386640) + speed(0.9061798459386640)));
}

/// Halves the interval until the halves' lengths add up to `estimate`, the whole one's.
double RefineLength(const Bezier& curve, double from, double to, double estimate, double tolerance) {
    const double middle = (from + to) / 2;
    const double first = EstimateLength(curve, from, middle);
    const double second = EstimateLength(curve, middle, to);
    if (!(std::abs(first + second - estimate) > tolerance) || to - from < 1e-6) return first + second;
    return RefineLength(curve, from, middle, first, tolerance) + RefineLength(curve, middle, to, second, tolerance);
}

/// Appends the points between the ends of `steps` equal steps of t. `offsetAt(t)` is measured from the start.
template <class OffsetAt>
void AppendEvenSteps(const Bezier& curve, int steps, bool keepsArea, std::vector<Vector2D>& out,
                     const OffsetAt& offsetAt) {
    const Vector2D start = curve.GetStart();
    const double dt = 1.0 / steps;
    const double correction = keepsArea ? GetAreaCorrection(steps) : 0;
    Vector2D previous;
    Vector2D current = offsetAt(dt);
    for (int i = 2; i <= steps; ++i) {
        const Vector2D next = offsetAt(i * dt);
        Append(out, start + (current + correction * ((current - previous) + (current - next))));
        previous = current;
        current = next;
    }
}

}  // namespace

Vector2D Bezier::GetStartTangent() const {
    const auto& [a, b, c, d] = Points;
    return ((b != a ? b : c != a ? c : d) - a).Normalized();
}

Vector2D Bezier::GetEndTangent() const {
    const auto& [a, b, c, d] = Points;
    return (d - (c != d ? c : b != d ? b : a)).Normalized();
}

// De Casteljau's construction: halve the sides of the control polygon, then the lines between those points, and so on.
std::pair<Bezier, Bezier> Bezier::Split() const {
    const auto& [a, b, c, d] = Points;
    if (IsCubic()) {
        const Vector2D ab = Halfway(a, b);
        const Vector2D bc = Halfway(b, c);
        const Vector2D cd = Halfway(c, d);
        const Vector2D abc = Halfway(ab, bc);
        const Vector2D bcd = Halfway(bc, cd);
        const Vector2D middle = Halfway(abc, bcd);
        return {{{a, ab, abc, middle}}, {{middle, bcd, cd, d}}};
    }
    const double share = Weight / (1 + Weight);
    const double halfWeight = std::sqrt((1 + Weight) / 2);
    const Vector2D ab = a + (b - a) * share;
    const Vector2D db = d + (b - d) * share;
    const Vector2D middle = Halfway(ab, db);
    return {Conic(a, ab, middle, halfWeight), Conic(middle, db, d, halfWeight)};
}

double Bezier::GetLength() const {
    const double estimate = EstimateLength(*this, 0, 1);
    return RefineLength(*this, 0, 1, estimate, 1e-11 * estimate);
}

void Bezier::AppendSteps(int steps, bool keepsArea, std::vector<Vector2D>& out) const {
    ROSTRUM_ASSERT(steps >= 1);
    if (steps > 1) {
        // Measured from the start, so that a small curve far from the origin keeps its digits.
        const Vector2D b = Points[1] - Points[0];
        const Vector2D c = Points[2] - Points[0];
        const Vector2D d = Points[3] - Points[0];
        if (IsCubic()) {
            const Vector2D linear = 3 * b;
            const Vector2D square = 3 * c - 6 * b;
            const Vector2D cube = d + 3 * (b - c);
            AppendEvenSteps(*this, steps, keepsArea, out,
                            [&](double t) { return ((cube * t + square) * t + linear) * t; });
        } else {
            AppendEvenSteps(*this, steps, keepsArea, out, [&, weight = Weight](double t) {
                const double middle = 2 * t * (1 - t);
                return (b * (weight * middle) + d * (t * t)) / (1 + (weight - 1) * middle);
            });
        }
    }
    Append(out, GetEnd());
}

}  // namespace rostrum::paths
