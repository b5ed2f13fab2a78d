#include <rostrum/render/Effects.h>

#include "primitives/Shadings.h"

namespace rostrum {

ColorMatrix ColorMatrix::Grey(double amount) {
    ColorMatrix matrix;
    for (std::size_t row = 0; row < 3; ++row)
        for (std::size_t column = 0; column < 3; ++column)
            matrix.Rows[row][column] += amount * (Luminance[column] - matrix.Rows[row][column]);
    return matrix;
}

ColorMatrix ColorMatrix::Brightness(double factor) {
    ColorMatrix matrix;
    for (std::size_t channel = 0; channel < 3; ++channel) matrix.Rows[channel][channel] = factor;
    return matrix;
}

// A colour is its grey, plus a part with no brightness that turns in a plane. After a quarter turn, that part is as
// SVG's hueRotate filter defines it.
ColorMatrix ColorMatrix::HueRotation(double degrees) {
    constexpr double QuarterTurn[3][3] = {{-0.213, -0.715, 0.928}, {0.143, 0.140, -0.283}, {-0.787, 0.715, 0.072}};
    const Vector2D turn = Vector2D::FromAngle(degrees);
    ColorMatrix matrix = Grey(1 - turn.X);
    for (std::size_t row = 0; row < 3; ++row)
        for (std::size_t column = 0; column < 3; ++column)
            matrix.Rows[row][column] += turn.Y * QuarterTurn[row][column];
    return matrix;
}

ColorMatrix ColorMatrix::MixTowards(Color color, double amount) {
    ColorMatrix matrix = Brightness(1 - amount);
    matrix.Rows[0][4] = amount * color.R / 255;
    matrix.Rows[1][4] = amount * color.G / 255;
    matrix.Rows[2][4] = amount * color.B / 255;
    return matrix;
}

ColorMatrix operator*(const ColorMatrix& second, const ColorMatrix& first) {
    ColorMatrix product;
    for (std::size_t row = 0; row < 4; ++row) {
        product.Rows[row] = {0, 0, 0, 0, second.Rows[row][4]};
        for (std::size_t column = 0; column < 5; ++column)
            for (std::size_t i = 0; i < 4; ++i)
                product.Rows[row][column] += second.Rows[row][i] * first.Rows[i][column];
    }
    return product;
}

}  // namespace rostrum
