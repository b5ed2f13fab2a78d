// The tests measure against DejaVu and Nanum, from the packages fonts-dejavu-core and fonts-nanum.
#pragma once

#include <fontconfig/fontconfig.h>
#include <rostrum/render/Renderer.h>
#include <rostrum/text/Label.h>

#include <string>

#include "support/Support.h"
#include "text/Owned.h"

namespace rostrum::test {

/// The file of an installed family's regular font.
inline std::string FindFontFile(const char* family) {
    const Owned<FcConfig, FcConfigDestroy> config(FcInitLoadConfigAndFonts());
    const Owned<FcPattern, FcPatternDestroy> wish(FcNameParse(reinterpret_cast<const FcChar8*>(family)));
    FcDefaultSubstitute(wish.get());
    FcResult result = FcResultMatch;
    const Owned<FcPattern, FcPatternDestroy> match(FcFontMatch(config.get(), wish.get(), &result));
    FcChar8* file = nullptr;
    FcPatternGetString(match.get(), FC_FILE, 0, &file);
    return file != nullptr ? reinterpret_cast<const char*>(file) : "";
}

/// For the fonts that a test can do without.
inline bool IsInstalled(std::string family) {
    const std::string file = FindFontFile(family.c_str());
    std::erase(family, ' ');
    return file.find(family) != std::string::npos;
}

/// In whole pixels' worth of blue.
inline double GetInk(const Image& image) {
    double ink = 0;
    for (const Pixel pixel : image.GetPixels()) ink += pixel & 255;
    return ink / 255;
}

/// What `draw` makes of a black canvas of 240 x 120.
inline Image RenderOnBlack(const auto& draw) {
    Canvas canvas(Viewport{240, 120});
    canvas.Clear(colors::Black);
    draw(canvas);
    return Renderer({.Threads = 1}).Render(canvas);
}

/// White text near the top left of the screen.
inline Image RenderText(const Font& font, std::string_view text, const TextStyle& style = {}) {
    return RenderOnBlack([&](Canvas& canvas) {
        canvas.SetScreenSpace();
        font.Draw(canvas, text, {10, 10}, colors::White, style);
    });
}

}  // namespace rostrum::test
