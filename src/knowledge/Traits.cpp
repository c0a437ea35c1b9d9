#include "knowledge/Traits.h"

namespace tfb {

const TraitRange &traitIn(const QList<TraitRange> &rows, const char *name)
{
    const auto row = std::ranges::find(rows, QLatin1String(name), &TraitRange::name);
    if (row == rows.end())
        throw std::logic_error(std::string("No table has the trait ") + name);
    return *row;
}

} // namespace tfb
