#pragma once

#include <rostrum/text/Font.h>

#include "Layers.h"
#include "View.h"

namespace rostrum::viewer {

/// The panels that lie over the picture. Each draws in screen space.
class Overlay {
public:
    explicit Overlay(const Font& font) : m_font(font) {}

    void DrawHelp(Canvas& canvas, std::span<const Control> viewControls, bool hasLayers) const;
    /// One line at the bottom left.
    void DrawReadout(Canvas& canvas, std::string_view text) const;
    /// A message at the top.
    void DrawNotice(Canvas& canvas, std::string_view text, bool isError) const;

    /// A list at the top left.
    void DrawLayers(Canvas& canvas, const Layers& layers) const;
    /// Lets a click on that list show or hide a layer, and the wheel scroll it. True if the pointer is on it.
    bool OperateLayers(const Input& input, const Viewport& viewport, Layers& layers);

private:
    Font m_font;
    double m_scroll = 0;  ///< In rows.
};

}  // namespace rostrum::viewer
