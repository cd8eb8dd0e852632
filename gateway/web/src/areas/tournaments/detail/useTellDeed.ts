import type { tournament } from '@api';
import { useFormat } from '../../../format';
import { useText } from '../../../text';
import { dotted, useWords } from '../entrants';

interface Telling {
  title: string;
  detail: string;
  /** The word for its having been taken back, if it was. */
  reversal?: string | false;
}

/** Puts a line of one player's history into words. */
export function useTellDeed(playerId: string) {
  const t = useText();
  const { detail: words, tickets, standings } = t.tournaments;
  const { methods } = t.till.paper;
  const { money } = useFormat();
  const write = useWords();
  const isTheirs = ({ player_id }: { player_id: string }) => player_id === playerId;

  /** Where the bounty on one player went, a line for each hitman. */
  const bounty = (victim: tournament.KnockoutView) =>
    victim.awards
      .filter(({ cash, onto_head }) => cash + onto_head > 0)
      .map(({ name, cash, onto_head }) => {
        const onHead = onto_head > 0 ? ` + ${words.ontoHead(money(onto_head))}` : '';
        return `${victim.name} → ${name}: ${money(cash)}${onHead}`;
      });

  function tellBust({ players, undone }: tournament.BustView): Telling {
    const reversal = undone && t.common.undone;
    const own = players.find(isTheirs);
    if (own) {
      const hitmen = write.names(own.awards);
      const title = hitmen ? words.bustedBy(hitmen) : standings.busted;
      return { title, detail: bounty(own).join('\n'), reversal };
    }
    const victims = players.filter(({ awards }) => awards.some(isTheirs));
    return {
      title: words.knockedOut(write.names(victims.length > 0 ? victims : players)),
      detail: victims.flatMap(bounty).join('\n'),
      // The credit has since gone to someone else.
      reversal: victims.length > 0 ? reversal : t.common.undone,
    };
  }

  return ({ kind, ticket, bust, payout, seat, chips }: tournament.DeedView): Telling => {
    if (bust) return tellBust(bust);
    if (ticket) {
      return {
        title: `${tickets.kinds[ticket.kind]} ${money(ticket.amount)}`,
        detail: dotted(write.chips(ticket.chips), methods[ticket.method], write.seat(ticket.seat)),
        reversal: ticket.refunded && tickets.refunded,
      };
    }
    if (payout) {
      const { amount, method, voided } = payout;
      return {
        title: `${amount < 0 ? words.deeds.gaveBack : words.deeds.paid} ${money(Math.abs(amount))}`,
        detail: methods[method],
        reversal: voided && words.voided,
      };
    }
    return {
      title: kind === 'seated' ? words.deeds.seated : words.deeds.counted,
      detail: dotted(write.seat(seat), chips !== null && write.chips(chips)),
    };
  };
}
