#include "world/Geography.h"

#include <algorithm>
#include <span>

#include "world/Noise.h"

namespace rostrum::viewer::geography {
namespace {

struct Oval {
    Vector2D Centre;
    Vector2D Radii;
};

/// About how far inside the nearest edge. Ovals that come close run together, as drops of water do.
double GetDepth(std::span<const Oval> ovals, Vector2D point) {
    constexpr double reach = 1.5;
    double depth = -MM::Infinity;
    for (const auto& [centre, radii] : ovals) {
        const Vector2D scaled{(point.X - centre.X) / radii.X, (point.Y - centre.Y) / radii.Y};
        const double inside = (1 - scaled.Length()) * std::min(radii.X, radii.Y);
        const double overlap = std::max(reach - std::abs(inside - depth), 0.0);
        depth = std::max(depth, inside) + overlap * overlap / (4 * reach);
    }
    return depth;
}

double GetDistance(std::span<const Vector2D> line, Vector2D point) {
    double distance = MM::Infinity;
    for (std::size_t i = 1; i < line.size(); ++i) {
        const Vector2D along = line[i] - line[i - 1];
        const double t = std::clamp(Dot(point - line[i - 1], along) / along.LengthSquared(), 0.0, 1.0);
        distance = std::min(distance, Distance(point, line[i - 1] + t * along));
    }
    return distance;
}

double GetRoughness(Vector2D point, int seed) { return Noise(point / 4.5, seed) + 0.4 * Noise(point / 1.9, seed + 1); }

double GetPlot(Vector2D point, Vector2D centre, Vector2D halfSize) {
    return std::min(halfSize.X - std::abs(point.X - centre.X), halfSize.Y - std::abs(point.Y - centre.Y));
}

}  // namespace

double GetLand(Vector2D point) {
    static constexpr Oval islands[] = {{{-10, 4.5}, {12, 8.5}},    {{3, 5}, {11, 7}},       {{13, 3}, {8.5, 7}},
                                       {{-12.5, -4}, {5.5, 5}},    {{-9, -8.5}, {3.5, 2}},  {{9.5, -2.5}, {4, 3.5}},
                                       {{17.5, -9.3}, {3.6, 2.5}}, {{-24, -8}, {3.4, 2.6}}, {{-35, -17}, {7, 5}},
                                       {{36, 17}, {9, 6}},         {{-36, 20}, {6, 4.5}},   {{33, -20}, {5, 3.5}},
                                       {{-4, -24}, {4, 2.6}},      {{4, 24}, {3, 2.2}}};
    return GetDepth(islands, point) + 0.7 * GetRoughness(point, 1);
}

double GetGrass(Vector2D point) { return GetLand(point) - 1.05 + 0.55 * Noise(point / 5, 3); }

double GetWoods(Vector2D point) {
    static constexpr Oval clearings[] = {{{0, 2}, {8.5, 4.6}}, {{13.5, 2.5}, {6.5, 4.5}}, {Lighthouse, {4, 4}}};
    return std::min({GetGrass(point) - 0.5, 1.9 + 2 * GetRoughness(point, 5), -GetDepth(clearings, point)});
}

double GetHill(Vector2D point) {
    static constexpr Oval hills[] = {
        {{-12.5, 6}, {7.5, 4.6}}, {{-6.5, 8.6}, {4.5, 2.4}}, {{39, 18}, {3.5, 2.5}}, {{-36, 20}, {3.4, 2.2}}};
    return std::min(GetDepth(hills, point) + 0.55 * GetRoughness(point, 7), GetLand(point) - 0.7);
}

double GetPeak(Vector2D point) {
    static constexpr Oval peaks[] = {{{-13.5, 7}, {4.2, 2.2}}};
    return std::min(GetDepth(peaks, point) + 0.45 * GetRoughness(point, 9), GetHill(point) - 0.5);
}

double GetLake(Vector2D point) {
    static constexpr Oval lakes[] = {{{-7.6, 6.6}, {2.1, 1.3}}};
    return GetDepth(lakes, point) + 0.2 * GetRoughness(point, 11);
}

double GetRoad(Vector2D point) {
    static constexpr Vector2D shore[] = {{-11, -5}, {-8, -3}, {-6, -1},  {-3, 1}, {4, 1},
                                         {6, 0},    {12, 0},  {16.6, 0}, {17, 1}};
    static constexpr Vector2D inland[] = {{-0.4, -1}, {-0.2, 4}, {0, 7}, {10, 7}};
    return 0.55 - std::min(GetDistance(shore, point), GetDistance(inland, point));
}

double GetWheat(Vector2D point) {
    return std::max(GetPlot(point, {11, 3}, {2.5, 1.7}), GetPlot(point, {14.5, 6.5}, {2.2, 1.2}));
}

double GetLavender(Vector2D point) {
    return std::max(GetPlot(point, {14, -1.8}, {2.4, 1.1}), GetPlot(point, {7.2, 9}, {1.9, 1.1}));
}

}  // namespace rostrum::viewer::geography
