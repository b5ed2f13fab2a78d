// All that text needs from the operating system. Each system supplies OpenSystemFonts, in one file of system/.
#pragma once

#include <rostrum/text/Font.h>

#include <functional>
#include <string>
#include <vector>

namespace rostrum {

/// What is known of an installed font without opening it.
struct InstalledFont {
    std::string File;
    int Index = 0;  ///< In a collection.
    bool IsBold = false;
    bool IsItalic = false;
    bool IsColored = false;
    /// Whether it has a character. It may say yes when it does not know, at the cost of opening the file.
    std::function<bool(char32_t)> MayHave;
    /// If it is set, the file is not there until this has been called. It throws an Error if it cannot be had.
    std::function<void()> Fetch = {};
};

class SystemFonts {
public:
    virtual ~SystemFonts() = default;

    /// Every scalable or coloured font, the nearest to `family` and `style` first. The list must not outlive this.
    /// The style's weight is set if it is bold.
    [[nodiscard]] virtual std::vector<InstalledFont> Rank(const std::string& family, FontStyle style) = 0;
};

[[nodiscard]] std::unique_ptr<SystemFonts> OpenSystemFonts();

}  // namespace rostrum
