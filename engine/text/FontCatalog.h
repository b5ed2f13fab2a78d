// Ranks fonts on a system that only lists them, and has no fontconfig to rank them too.
#pragma once

#include <span>

#include "text/SystemFonts.h"

namespace rostrum {

struct CatalogEntry {
    std::string Family;
    int Weight = 400;  ///< As in FontStyle.
    InstalledFont Font;
};

/// All of the catalog's fonts: those of `families` first and in that order, whatever the case of their names. Within a
/// family, and among the rest, the nearest to `style` comes first. Equals keep their order.
[[nodiscard]] std::vector<InstalledFont> RankCatalog(std::span<const CatalogEntry> catalog,
                                                     std::span<const std::string> families, FontStyle style);

}  // namespace rostrum
