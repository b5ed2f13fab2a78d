#pragma once

#include <fmt/format.h>
#include <rostrum/image/ImageFile.h>

#include "Facts.h"
#include "FlatView.h"

namespace rostrum::viewer {

/// An image file. It lies as a map does: its pixel (x, y) is the world point (x, -y).
class ImageView final : public FlatView {
public:
    explicit ImageView(std::filesystem::path file) : m_file(std::move(file)) {}

    void Load(const ReadOptions& options) override {
        *options.Files = {m_file};
        m_texture = Texture(ReadImage(m_file));
        m_size = {m_texture.GetWidth(), m_texture.GetHeight()};
    }

    void LoadDescription(const ReadOptions& options) override {
        *options.Files = {m_file};
        m_size = ReadImageSize(m_file);
    }

    [[nodiscard]] std::string Describe() const override {
        return fmt::format("image, {} x {} pixels\n", m_size.Width, m_size.Height);
    }

    [[nodiscard]] Facts GetFacts() const override {
        return {{"type", "image"}, {"size", Facts::array({m_size.Width, m_size.Height})}};
    }

    void Draw(Canvas& canvas, const DrawStyle& style, double /*seconds*/) override {
        canvas.SetCamera(GetCamera());
        canvas.DrawImage(m_texture, GetBounds(), {.Sampling = style.Sampling.value_or(Filter::Linear)});
    }

private:
    [[nodiscard]] Rect GetBounds() const override { return {{0, -m_texture.GetHeight()}, {m_texture.GetWidth(), 0}}; }

    std::filesystem::path m_file;
    ImageSize m_size;
    Texture m_texture;
};

}  // namespace rostrum::viewer
