import type { formats } from '@api';
import type { Format } from '../../../format';
import { duration } from '../../../format/duration';
import type { Text } from '../../../text';
import { facts } from '../../offers/words';
import { timetable } from './blinds/steps';
import type { Kind, Parts } from './kinds';
import { placed, places } from './prizes/brackets';

type Words = Text['formats'];
type Describe<T> = (part: T, words: Words, format: Format) => (string | false | null)[];

function extra(name: string, terms: formats.Extra, { pricing }: Words, format: Format) {
  const { price, fee, chips, most, from_level, until_level, breaks_only, max_stack } = terms;
  const cost = fee ? `${format.brief(price)} + ${format.brief(fee)}` : format.brief(price);
  return facts(
    pricing.buys(name, cost, format.number(chips)),
    most !== null && pricing.atMost(most),
    from_level !== null && pricing.from(from_level),
    until_level !== null && pricing.until(until_level),
    breaks_only && pricing.inBreaks,
    max_stack !== null && pricing.withStack(format.number(max_stack)),
  );
}

const pricing: Describe<formats.Pricing> = (part, words, format) => {
  const { buy_in, fee, bounty, rebuy, addon } = part;
  const { late_registration_level: level, late_registration_minutes: minutes } = part;
  const say = words.pricing;
  return [
    facts(
      buy_in > 0 ? say.toPool(format.brief(buy_in)) : say.freeroll,
      !!fee && say.feeOf(format.brief(fee)),
      !!bounty && say.bountyOf[part.bounty_mode](format.brief(bounty)),
    ),
    say.reentriesOf(part.max_reentries ?? 0),
    level !== null && say.closesAfterLevel(level),
    minutes !== null && (minutes > 0 ? say.closesAfter(duration(minutes)) : say.closesAtStart),
    rebuy && extra(say.rebuy, rebuy, words, format),
    addon && extra(say.addon, addon, words, format),
  ];
};

const chips: Describe<formats.Chips> = (part, { chips: say }, { number }) => {
  const { starting_chips, early_bonus: early, punctuality_bonus } = part;
  return [
    say.toStart(number(starting_chips)),
    early &&
      facts(
        say.earlyOf(number(early.chips)),
        early.first_entries !== null && say.amongFirst(early.first_entries),
        early.minutes_before !== null && say.ahead(duration(early.minutes_before)),
      ),
    punctuality_bonus !== null && say.punctualityOf(number(punctuality_bonus)),
  ];
};

const blinds: Describe<formats.Blinds> = ({ steps }, { blinds: say }, { number }) => {
  const levels = steps.filter((step) => !step.is_break);
  const stakes = (level?: formats.Step) =>
    `${number(level?.small_blind ?? 0)}/${number(level?.big_blind ?? 0)}`;
  const last = timetable(steps).at(-1);
  const breaks = steps.length - levels.length;
  return [
    facts(
      say.levels(levels.length),
      breaks > 0 && say.breaks(breaks),
      last && duration(last.begins + last.step.minutes),
    ),
    levels.length > 1 ? `${stakes(levels[0])} → ${stakes(levels.at(-1))}` : stakes(levels[0]),
  ];
};

const prizes: Describe<formats.Prizes> = (part, { prizes: say }, { brief, percent }) => [
  part.brackets.length === 0 && say.standardOf,
  ...part.brackets.map(({ from_entries, bands }) => {
    const shares = placed(bands).map(({ band, ...rung }) =>
      band.places > 1 ? `${percent(band.share)} (${places(rung)})` : percent(band.share),
    );
    return part.brackets.length > 1 ? say.fromOf(from_entries, facts(...shares)) : facts(...shares);
  }),
  part.step > 1 && say.stepOf(brief(part.step)),
  !!part.guarantee && say.guaranteeOf(brief(part.guarantee)),
];

const points: Describe<formats.Points> = (part, { points: say }) => {
  const { for_playing, by_place, per_player_beaten, per_knockout, root_factor } = part;
  const lines = [
    !!for_playing && say.forPlayingOf(for_playing),
    by_place.length > 0 && say.byPlaceOf(by_place),
    !!per_player_beaten && say.perPlayerBeatenOf(per_player_beaten),
    !!per_knockout && say.perKnockoutOf(per_knockout),
    !!root_factor && say.rootOf(root_factor),
  ];
  return lines.some(Boolean) ? lines : [say.none];
};

const describers: { [K in Kind]: Describe<Parts[K]> } = { pricing, chips, blinds, prizes, points };

/** A line for each of a part's terms. The first is the one that matters most. */
export const describe = <K extends Kind>(kind: K, part: Parts[K], words: Words, format: Format) =>
  describers[kind](part, words, format).filter((line) => typeof line === 'string');
