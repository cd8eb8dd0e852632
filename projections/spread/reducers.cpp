#include "projections/rows.h"
#include "schemas/spread.h"

namespace baize::spread {

void reduce(Rows& rows, const Stamp&, const GameTypeSaved& event) { rows.put(event.game_type); }

void reduce(Rows& rows, const Stamp&, const RakeStructureSaved& event) {
  rows.put(event.rake_structure);
}

void reduce(Rows& rows, const Stamp&, const SettingsChanged& event) { rows.put(event.settings); }

}  // namespace baize::spread
