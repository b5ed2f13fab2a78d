// What Cairo's two files share.
#pragma once

#include <cairo.h>

#include "painters/Painter.h"
#include "text/Owned.h"

namespace rostrum::bench {

using CairoContext = Owned<cairo_t, cairo_destroy>;
using CairoImage = std::shared_ptr<cairo_surface_t>;

inline void SetColor(cairo_t* context, Color color) {
    cairo_set_source_rgba(context, color.R / 255.0, color.G / 255.0, color.B / 255.0, color.A / 255.0);
}

inline void SetMatrix(cairo_t* context, const Matrix3x3& m) {
    const cairo_matrix_t matrix{m(0, 0), m(1, 0), m(0, 1), m(1, 1), m(0, 2), m(1, 2)};
    cairo_set_matrix(context, &matrix);
}

/// `context` is read on each frame, since it may be renewed.
Step PrepareFigures(const CairoContext& context, const Figures& figures, const std::vector<CairoImage>& images);

}  // namespace rostrum::bench
