#include "tilemap/world/Measuring.h"

#include "tilemap/world/WorldState.h"

namespace rostrum {
namespace {

double GetSquaredGap(const Rect& a, const Rect& b) {
    const Vector2D overlap = a.Intersection(b).GetSize();  // negative along an axis on which they are apart
    return Vector2D{std::min(overlap.X, 0.0), std::min(overlap.Y, 0.0)}.LengthSquared();
}

/// 0 if it is not a file on disk.
std::uintmax_t FindFileBytes(const std::filesystem::path& file) {
    std::error_code missing;
    const std::uintmax_t bytes = file_size(file, missing);
    return missing ? 0 : bytes;
}

}  // namespace

// A map uses up the allowance even if it is known already. So a view never has more measured by being drawn again, and
// all the bands of a picture show the same maps.
void WorldState::MeasureAround(const Rect& view) {
    if (!Measurer || std::exchange(m_measuredView, view) == view) return;

    m_byDistance.clear();
    for (int map = 0; map < std::ssize(Maps); ++map)
        if (!Entries[map].Stated.Overlaps(view))  // or it is about to be read
            m_byDistance.emplace_back(GetSquaredGap(Entries[map].Stated, view), map);
    const std::span nearest = std::span(m_byDistance).first(std::min(m_byDistance.size(), MostMeasuredMaps));
    std::ranges::nth_element(m_byDistance, m_byDistance.begin() + std::ssize(nearest));
    std::ranges::sort(nearest);

    std::vector<int> unknown;
    std::uintmax_t bytesLeft = MostMeasuredBytes;
    for (const auto& [gap, map] : nearest) {
        WorldEntry& entry = Entries[map];
        if (!entry.FileBytes) entry.FileBytes = FindFileBytes(Maps[map].File);
        if (*entry.FileBytes > bytesLeft) continue;
        bytesLeft -= *entry.FileBytes;
        if (!entry.IsSurveyed && !entry.IsMeasured) unknown.push_back(map);
    }
    m_loader.GetExecutor().ForEach(static_cast<int>(unknown.size()), [&](int i, int /*thread*/) {
        Maps[unknown[i]].Overhang = Measurer(Maps[unknown[i]]);
    });
    for (const int map : unknown) {
        Entries[map].IsMeasured = true;
        UpdateReach(map);
    }
}

}  // namespace rostrum
