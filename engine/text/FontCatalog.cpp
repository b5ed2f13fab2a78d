#include "text/FontCatalog.h"

#include <algorithm>
#include <cstdlib>
#include <tuple>

#include "core/Words.h"

namespace rostrum {

std::vector<InstalledFont> RankCatalog(std::span<const CatalogEntry> catalog, std::span<const std::string> families,
                                       FontStyle style) {
    constexpr int regularWeight = 400;
    const int weight = style.Weight > 0 ? style.Weight : regularWeight;

    using Distance = std::tuple<std::ptrdiff_t, bool, int, std::size_t>;  // in family, slant and weight; then the index
    std::vector<Distance> distances;
    distances.reserve(catalog.size());
    for (const CatalogEntry& entry : catalog) {
        const auto family = std::ranges::find(families, ToLowerAscii(entry.Family), ToLowerAscii);
        distances.emplace_back(family - families.begin(), entry.Font.IsItalic != style.Italic,
                               std::abs(entry.Weight - weight), distances.size());
    }
    std::ranges::sort(distances);

    std::vector<InstalledFont> fonts;
    fonts.reserve(catalog.size());
    for (const Distance& distance : distances) fonts.push_back(catalog[std::get<std::size_t>(distance)].Font);
    return fonts;
}

}  // namespace rostrum
