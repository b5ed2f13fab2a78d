#pragma once

#include <cmath>
#include <concepts>
#include <limits>
#include <numbers>
#include <type_traits>

/// Math on single numbers. Angles are in degrees, counter-clockwise.
namespace rostrum::MM {

inline constexpr double Pi = std::numbers::pi;
inline constexpr double Infinity = std::numeric_limits<double>::infinity();

[[nodiscard]] constexpr double ToRadians(double degrees) { return degrees * (Pi / 180); }
[[nodiscard]] constexpr double ToDegrees(double radians) { return radians * (180 / Pi); }

/// False for NaN and the infinities. Unlike std::isfinite, it is constexpr in C++20.
[[nodiscard]] constexpr bool IsFinite(double value) { return value > -Infinity && value < Infinity; }

/// Exactly 0 and ±1 at multiples of 90°. NaN for an angle that is not finite.
//
// No float is exactly a quarter turn in radians, but 90 is one in degrees. So take the whole quarter turns out first,
// leaving a rest within ±45°. Each quarter turn then maps (cos, sin) to (-sin, cos), which rounds nothing.
template <std::floating_point Real>
void GetSinCos(Real& outSin, Real& outCos, std::type_identity_t<Real> degrees) {
    int quarterTurns = 0;
    const double rest = ToRadians(std::remquo(static_cast<double>(degrees), 90.0, &quarterTurns));
    const auto sin = static_cast<Real>(std::sin(rest));
    const auto cos = static_cast<Real>(std::cos(rest));
    const Real sines[] = {sin + 0, cos, 0 - sin, -cos};  // written so that none is -0
    outSin = sines[quarterTurns & 3];
    outCos = sines[(quarterTurns + 1) & 3];
}

/// Wraps `value` in place into [min, max), as an angle wraps round a circle.
/// It is left alone if it is not finite or the range is empty.
template <std::floating_point Real>
void Circular(Real& value, std::type_identity_t<Real> min, std::type_identity_t<Real> max) {
    const Real period = max - min;
    if ((value >= min && value < max) || !std::isfinite(value) || !(period > 0)) return;
    // fmod is exact, whereas value - min would lose min beside a huge value.
    Real past = std::fmod(std::fmod(value, period) - std::fmod(min, period), period);
    if (past < 0) past += period;
    value = min + past < max ? min + past : min;  // rounding can land on max, which is the same place as min
}

/// The signed turn that takes `from` to `to` the short way, in [-180, 180).
[[nodiscard]] inline double ShortestTurn(double fromDegrees, double toDegrees) {
    double turn = toDegrees - fromDegrees;
    Circular(turn, -180.0, 180.0);
    return turn;
}

/// `from` at t = 0 and `to` at t = 1, both exactly. For numbers and vectors.
template <class Value>
[[nodiscard]] constexpr Value Lerp(const Value& from, const Value& to, double t) {
    return t < 0.5 ? from + (to - from) * t : to - (to - from) * (1 - t);
}

/// Like Lerp, but the short way round. The result is in [-180, 180).
[[nodiscard]] inline double LerpAngle(double fromDegrees, double toDegrees, double t) {
    double degrees = fromDegrees + ShortestTurn(fromDegrees, toDegrees) * t;
    Circular(degrees, -180.0, 180.0);
    return degrees;
}

}  // namespace rostrum::MM
