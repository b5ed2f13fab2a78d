#include "checker/Value.h"

#include <algorithm>
#include <cstdio>

namespace rostrum::lessons {

std::string ToText(double number, int decimals) {
    if (std::isnan(number)) return "NaN";
    const double unit = std::pow(10.0, decimals);
    char text[32];
    std::snprintf(text, sizeof text, "%.9g", std::round(number * unit) / unit + 0);  // adding 0 turns -0 into 0
    return text;
}

Value::Value(const Matrix3x3& m) {
    for (std::size_t row = 0; row < 3; ++row) m_rows.push_back({m(row, 0), m(row, 1), m(row, 2)});
}

Value::Value(Blocks blocks) : m_rows(1), m_setNames(1) {
    for (int column = 0; column < BlocksInRow; ++column) m_rows[0].push_back(blocks >> column & 1);
}

Value::Value(RowPlan plan)
    : m_rows{Value(plan.Paint).m_rows[0], Value(plan.Visible).m_rows[0]}, m_setNames{"paint    ", "visible  "} {
    const RowPlan unwritten = NotWrittenYet();
    if (plan == unwritten) *this = NotWrittenYet::NaN;
}

bool Value::IsAllNaN() const {
    for (const std::vector<double>& row : m_rows)
        for (const double number : row)
            if (!std::isnan(number)) return false;
    return true;
}

bool Value::Matches(const Value& other) const {
    // Rounding errors follow the largest number in a calculation, even where a result is 0.
    double largest = 1;
    for (const std::vector<double>& row : m_rows)
        for (const double number : row)
            if (std::isfinite(number)) largest = std::max(largest, std::abs(number));
    const auto isSame = [&](double a, double b) {
        return std::abs(a - b) <= 1e-4 * largest || (std::isnan(a) && std::isnan(b));
    };
    return std::ranges::equal(m_rows, other.m_rows,
                              [&](const auto& a, const auto& b) { return std::ranges::equal(a, b, isSame); });
}

std::vector<std::string> Value::ToLines(int decimals) const {
    if (!m_setNames.empty()) {
        std::vector<std::string> lines = m_setNames;
        for (std::size_t row = 0; row < m_rows.size(); ++row)
            for (const double bit : m_rows[row]) lines[row] += bit != 0 ? '#' : '.';
        return lines;
    }
    if (m_rows.size() == 1) {
        std::string list;
        for (const double number : m_rows[0]) list += (list.empty() ? "" : ", ") + ToText(number, decimals);
        return {m_rows[0].size() == 1 ? list : '(' + list + ')'};
    }
    std::vector<std::string> lines(m_rows.size(), "|");
    for (std::size_t column = 0; column < m_rows[0].size(); ++column) {
        std::size_t width = 0;
        for (const std::vector<double>& row : m_rows) width = std::max(width, ToText(row[column], decimals).size());
        for (std::size_t row = 0; row < m_rows.size(); ++row) {
            const std::string text = ToText(m_rows[row][column], decimals);
            lines[row].append(width - text.size() + (column == 0 ? 1 : 2), ' ').append(text);
        }
    }
    for (std::string& line : lines) line += " |";
    return lines;
}

}  // namespace rostrum::lessons
