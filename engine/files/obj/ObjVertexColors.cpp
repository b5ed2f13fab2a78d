#include "files/obj/ObjVertexColors.h"

#include <algorithm>
#include <cmath>

#include "files/obj/ObjMaterials.h"

namespace rostrum {
namespace {

/// Fractions overshoot 1 a little at times.
bool IsSurelyBytes(Vector3D rgb) { return std::max({rgb.X, rgb.Y, rgb.Z}) >= 2; }

bool IsLikelyFractions(Vector3D rgb) {
    return !IsSurelyBytes(rgb) && rgb != Vector3D{std::floor(rgb.X), std::floor(rgb.Y), std::floor(rgb.Z)};
}

}  // namespace

void ObjVertexColors::Set(std::size_t position, Vector3D rgb) { m_entries.push_back({position, rgb}); }

std::vector<Color> ObjVertexColors::GetTints(std::size_t positionCount) const {
    const bool fileHasBytes = std::ranges::count_if(m_entries, IsSurelyBytes, &Entry::Rgb) >
                              std::ranges::count_if(m_entries, IsLikelyFractions, &Entry::Rgb);
    std::vector<Color> tints(positionCount, colors::White);
    for (const auto& [position, rgb] : m_entries)
        tints[position] = ToObjColor(fileHasBytes || IsSurelyBytes(rgb) ? rgb / 255 : rgb);
    return tints;
}

}  // namespace rostrum
