#pragma once

#include "geometry/Stroker.h"

namespace rostrum::paths {

/// The most dashes of one path that are in view. Contours that would add more are drawn solid.
inline constexpr double MaxDashes = 1e6;

/// Cuts a row of legs into dashes and strokes those that may be seen. The rest costs nothing, however long it is.
class Dasher {
public:
    /// `lengths` and `offset` are multiplied by `unit`. False if the line would look solid, and so needs no dasher.
    [[nodiscard]] bool SetPattern(std::span<const double> lengths, double offset, double unit, const Pen& pen);

    void Add(std::span<const Leg> legs, bool closed, Stroker& stroker, Outline& out);

private:
    struct Range {
        double From = 0;
        double To = 0;
    };

    [[nodiscard]] bool IsOn() const { return m_index % 2 == 0; }
    void Seek(double position);
    void Skip(double distance);
    [[nodiscard]] Range GetVisibleRange(const Leg& leg) const;
    [[nodiscard]] Leg Cut(std::span<const Leg> legs, std::size_t index, Range range) const;

    Pen m_pen;
    std::vector<double> m_ends;  ///< Where each dash and each gap ends. The last is the period.
    double m_offset = 0;
    double m_lengthLeft = 0;  ///< How much more of this path may be dashed.
    std::size_t m_index = 0;  ///< The dash or gap that the pen is in.
    double m_left = 0;        ///< How much of it lies ahead.
    std::vector<Leg> m_dash;
    std::vector<Leg> m_firstDash;
};

}  // namespace rostrum::paths
