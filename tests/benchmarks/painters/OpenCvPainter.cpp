// OpenCV's two ways to blur. It draws nothing else.
#include <opencv2/imgproc.hpp>

#include "painters/Painter.h"

namespace rostrum::bench {
namespace {

class OpenCvPainter : public Painter {
public:
    explicit OpenCvPainter(PixelView target)
        : m_target(target.Height, target.Width, CV_8UC4, target.Pixels, static_cast<std::size_t>(target.Stride)) {}

    /// With nothing to blur, nothing would clear the frame.
    bool Load(std::span<const Batch> batches) override { return !batches.empty() && Painter::Load(batches); }

private:
    void BeginFrame(const View&) override {}  // the blur replaces every pixel
    void EndFrame() override {}

    virtual void Blur(const cv::Mat& screen, double sigma, Region part, cv::Mat& target) = 0;

    Step Prepare(const BlurredScreen& screen) override {
        const Image& image = *screen.Content;
        const cv::Mat source(image.GetHeight(), image.GetWidth(), CV_8UC4,
                             const_cast<Pixel*>(image.GetPixels().data()));
        return [this, source, sigma = screen.Sigma](const View& view) { Blur(source, sigma, view.Part, m_target); };
    }

    cv::Mat m_target;
};

/// The true Gaussian, on OpenCV's own threads.
class GaussianPainter final : public OpenCvPainter {
public:
    GaussianPainter(PixelView target, int threads) : OpenCvPainter(target) { cv::setNumThreads(threads); }

private:
    void Blur(const cv::Mat& screen, double sigma, Region /*part*/, cv::Mat& target) override {
        cv::GaussianBlur(screen, target, {}, sigma, sigma, cv::BORDER_REPLICATE);
    }
};

/// Three box filters in a row, whose cost does not depend on their width. They have no threads of their own.
class BoxPainter final : public OpenCvPainter {
public:
    using OpenCvPainter::OpenCvPainter;

private:
    // A box of width w has the variance (w² - 1) / 12, and variances add, so w = √(4σ² + 1). It must be odd to stay
    // centred, so the middle pass takes the next odd width above and the others the one below.
    void Blur(const cv::Mat& screen, double sigma, Region part, cv::Mat& target) override {
        const int narrow = (static_cast<int>(std::sqrt(4 * sigma * sigma + 1)) - 1) | 1;
        const int wide = narrow + 2;
        const auto pass = [](const cv::Mat& from, cv::Mat& to, int width) {
            cv::blur(from, to, {width, width}, {-1, -1}, cv::BORDER_REPLICATE);
        };
        // A pass over some rows reads those round them, so the first two also make what the next will need.
        const int top = std::max(part.Y - wide, 0);
        const int bottom = std::min(part.Y + part.Height + wide, screen.rows);
        pass(screen.rowRange(top, bottom), m_once, narrow);
        pass(m_once, m_twice, wide);
        pass(m_twice.rowRange(part.Y - top, part.Y - top + part.Height), target, narrow);
    }

    cv::Mat m_once;
    cv::Mat m_twice;
};

}  // namespace

std::unique_ptr<Painter> MakeOpenCvGaussianPainter(PixelView target, int threads) {
    return std::make_unique<GaussianPainter>(target, threads);
}

std::unique_ptr<Painter> MakeOpenCvBoxPainter(PixelView target, int /*threads*/) {
    return std::make_unique<BoxPainter>(target);
}

}  // namespace rostrum::bench
