// A long path is outlined in parts, which threads can share. Each part takes the contours that start in one stretch of
// the path's points. The stroke of a long open polyline is also cut, in the middle of one of its lines:
//
//     points     0 ... 4096 | 4097 ... 8192 | 8193 ... 9000
//     part       0          | 1             | 2
//
// Both pieces end square there, so the two edges across the stroke cancel. The cuts depend on nothing but the path, so
// the picture is the same on any number of threads.
#pragma once

#include <optional>

#include "geometry/Geometry.h"

namespace rostrum::paths {

inline constexpr std::uint32_t PointsPerPart = 4096;

/// At least 1.
[[nodiscard]] constexpr std::uint32_t CountParts(std::size_t points) {
    return static_cast<std::uint32_t>((std::max<std::size_t>(points, 1) + PointsPerPart - 1) / PointsPerPart);
}

/// Stands for all the parts of a path, in place of one's number.
inline constexpr std::uint32_t AllParts = ~std::uint32_t{0};

/// Which ends of a piece are cuts. It runs on past such an end, to the middle of the next line.
struct Cuts {
    bool AtStart = false;
    bool AtEnd = false;
};

/// Calls `visit(contour, piece, cuts)` for what one part holds of each contour. If `shortestLine` is given, long open
/// polylines are cut, at lines longer than that.
template <class Visit>
void ForEachPiece(const GeometryView& path, std::uint32_t part, std::optional<double> shortestLine,
                  const Visit& visit) {
    const std::uint32_t low = part * PointsPerPart;
    const std::uint32_t high = low + PointsPerPart;
    auto contour = std::ranges::lower_bound(path.Contours, low, {}, &Contour::Last);
    for (; contour != path.Contours.end() && contour->First < high; ++contour) {
        const bool mayCut = shortestLine && !contour->Closed && contour->FirstCurve == contour->EndCurve &&
                            contour->Last - contour->First > PointsPerPart;
        if (!mayCut) {
            if (contour->First >= low) visit(*contour, Section(*contour), Cuts{});
            continue;
        }
        // The first line from a point on that has a direction to speak of, or else the limit.
        const auto findCut = [&](std::uint32_t point, std::uint32_t limit) {
            while (point < limit && GetMagnitude(path.Points[point + 1] - path.Points[point]) <= *shortestLine) ++point;
            return std::min(point, limit);
        };
        Section piece = *contour;
        const bool startsAtCut = contour->First < low;
        if (startsAtCut) piece.First = findCut(low, std::min(high, contour->Last)) + 1;
        if (piece.First > std::min(high, contour->Last)) continue;
        piece.Last = findCut(high, contour->Last);
        visit(*contour, piece, Cuts{startsAtCut, piece.Last < contour->Last});
    }
}

}  // namespace rostrum::paths
