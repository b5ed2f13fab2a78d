// What layout needs to know of characters, whatever the font.
#pragma once

#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace rostrum {

/// Decodes UTF-8 and splits it at line ends. Tabs become spaces, and other control characters are dropped.
[[nodiscard]] std::vector<std::u32string> SplitParagraphs(std::string_view utf8);

/// Accents and the like, which belong to the character before them.
[[nodiscard]] bool IsCombining(char32_t character);
/// Joiners, direction marks and variation selectors, which have no picture of their own.
[[nodiscard]] bool IsInvisible(char32_t character);

/// Breaks a paragraph into lines no wider than `width`, leaving out the spaces at each break.
/// `advances` holds each character's width; one of no width is never parted from the one before.
[[nodiscard]] std::vector<std::u32string_view> WrapParagraph(std::u32string_view paragraph,
                                                             std::span<const double> advances, double width);

}  // namespace rostrum
