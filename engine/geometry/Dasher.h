// The dasher walks along a centreline and through the dash pattern together, and hands each dash to the stroker as a
// short centreline of its own. With the pattern {4, 2}, on segments 5 and 6 long:
//
//     distance    0   1   2   3   4   5   6   7   8   9   10  11
//     segments    |-------------------|-----------------------|
//     dashes      |===============|       |===============|
//
// Over what is out of view it skips by the remainder of a division, so that costs nothing, however long it is.
#pragma once

#include "geometry/Stroker.h"

namespace rostrum::paths {

/// The most dashes of one path that are in view. Contours that would add more are drawn solid.
inline constexpr double MaxDashes = 1e6;

/// Cuts centrelines into dashes, and strokes those that may be seen.
class Dasher {
public:
    /// Starts a path. `lengths` and `offset` are multiplied by `unit`.
    /// False if the line would look solid, and so needs no dasher.
    [[nodiscard]] bool SetPattern(std::span<const double> lengths, double offset, double unit, const Pen& pen);

    /// Dashes one contour. SetPattern must have returned true.
    void Add(std::span<const Segment> segments, bool closed, Stroker& stroker, Outline& out);

private:
    /// Distances along a segment.
    struct Range {
        double From = 0;
        double To = 0;
    };

    [[nodiscard]] bool IsOn() const { return m_index % 2 == 0; }
    void Seek(double position);
    void Skip(double distance);
    void Advance();
    [[nodiscard]] Range GetVisibleRange(const Segment& segment) const;
    [[nodiscard]] Segment Cut(std::span<const Segment> segments, std::size_t index, Range range) const;

    [[nodiscard]] double MeasureInView(std::span<const Segment> segments) const;
    void DashRange(std::span<const Segment> segments, std::size_t index, Range range, Stroker& stroker, Outline& out);
    void EndDash(Stroker& stroker, Outline& out);

    Pen m_pen;
    std::vector<double> m_ends;  ///< Where each dash and each gap ends. The last is the period.
    double m_offset = 0;
    double m_lengthLeft = 0;  ///< How much more of this path may be dashed.
    std::size_t m_index = 0;  ///< The dash or gap that the pen is in.
    double m_left = 0;        ///< How much of it lies ahead.
    std::vector<Segment> m_dash;
    std::vector<Segment> m_firstDash;
    bool m_holdsBackDash = false;  ///< On a closed contour the first dash waits, in case the last one runs into it.
};

}  // namespace rostrum::paths
