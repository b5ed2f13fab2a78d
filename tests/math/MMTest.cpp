#include <rostrum/math/MM.h>

#include "support/Random.h"
#include "support/Support.h"

namespace rostrum::test {

TEST(MM, SinCosIsExactAtQuarterTurns) {
    const double sines[] = {0, 1, 0, -1};
    for (int quarter = -4000; quarter <= 4000; ++quarter) {
        double sin = 9, cos = 9;
        MM::GetSinCos(sin, cos, 90.0 * quarter);
        ASSERT_EQ(sin, sines[quarter & 3]) << quarter;
        ASSERT_EQ(cos, sines[(quarter + 1) & 3]) << quarter;
        ASSERT_FALSE(std::signbit(sin == 0 ? sin : cos)) << "-0 at " << quarter;
        float sinFloat = 9, cosFloat = 9;
        MM::GetSinCos(sinFloat, cosFloat, 90.0F * static_cast<float>(quarter));
        ASSERT_EQ(Vector2D(sinFloat, cosFloat), Vector2D(sin, cos));
    }
}

TEST(MM, SinCosAgreesWithTheCLibrary) {
    Random random(1);
    for (int i = 0; i < 2000; ++i) {
        const double degrees = random.Between(-1e9, 1e9);
        const long double radians = std::fmod(degrees, 360.0) * std::numbers::pi_v<long double> / 180;
        double sin = 0, cos = 0;
        MM::GetSinCos(sin, cos, degrees);
        ASSERT_NEAR(sin, static_cast<double>(std::sin(radians)), 2e-15) << degrees;
        ASSERT_NEAR(cos, static_cast<double>(std::cos(radians)), 2e-15) << degrees;
    }
    double sin = 0, cos = 0;
    MM::GetSinCos(sin, cos, MM::Infinity);
    EXPECT_TRUE(std::isnan(sin) && std::isnan(cos));
}

TEST(MM, CircularWrapsIntoAHalfOpenRange) {
    const auto wrap = [](auto value, decltype(value) min, decltype(value) max) {
        MM::Circular(value, min, max);
        return value;
    };
    EXPECT_EQ(wrap(180.0, -180, 180), -180);
    EXPECT_EQ(wrap(-180.0, -180, 180), -180);
    EXPECT_EQ(wrap(725.0, -180, 180), 5);
    EXPECT_EQ(wrap(-190.0F, -180, 180), 170);
    EXPECT_EQ(wrap(1.0, 10, 14), 13);
    EXPECT_EQ(wrap(-1e-20, 0, 360), 0);
    EXPECT_EQ(wrap(1e22, -180, 180), -80);  // every power of ten from 1000 on is 280 past a multiple of 360
    EXPECT_EQ(wrap(7.0, 3, 3), 7);
    EXPECT_EQ(wrap(MM::Infinity, 0, 1), MM::Infinity);
}

TEST(MM, TurnsGoTheShortWay) {
    EXPECT_EQ(MM::ShortestTurn(-178, 177), -5);
    EXPECT_EQ(MM::ShortestTurn(350, 10), 20);
    EXPECT_EQ(MM::ShortestTurn(0, 180), -180);
    EXPECT_EQ(MM::LerpAngle(-178, 177, 0.5), 179.5);
}

TEST(MM, LerpHitsBothEndsExactly) {
    static_assert(MM::Lerp(2.0, 4.0, 0.25) == 2.5);
    EXPECT_EQ(MM::Lerp(1e17, 0.1, 1), 0.1);
    EXPECT_EQ(MM::Lerp(0.1, 1e17, 0), 0.1);
    EXPECT_EQ(MM::Lerp(Vector2D{0, 2}, Vector2D{4, 6}, 1.5), Vector2D(6, 8));
}

}  // namespace rostrum::test
