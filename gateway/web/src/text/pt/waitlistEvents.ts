import type { Tellings } from '../telling';

export const waitlistEvents: Tellings<'waitlist'> = {
  'waitlist.waitlist_opened': [
    'Lista aberta',
    (e, s) => `A lista de ${s.name(e.waitlist_id)} abriu`,
  ],
  'waitlist.waitlist_closed': [
    'Lista fechada',
    (e, s) => `A lista de ${s.name(e.waitlist_id)} fechou`,
  ],
  'waitlist.player_listed': [
    'Entrada na lista',
    (e, s) =>
      e.priority
        ? `${s.name(e.player_id)} passou de uma mesa quebrada para o topo da lista de ${s.name(e.waitlist_id)}`
        : `${s.name(e.player_id)} entrou na lista de ${s.name(e.waitlist_id)}`,
  ],
  'waitlist.player_unlisted': [
    'Saída da lista',
    (e, s) =>
      e.status === 'seated'
        ? `${s.name(e.player_id)} conseguiu um lugar e saiu da lista de ${s.name(e.waitlist_id)}`
        : e.status === 'expired'
          ? `${s.name(e.player_id)} perdeu a chamada e saiu da lista de ${s.name(e.waitlist_id)}`
          : `${s.name(e.player_id)} saiu da lista de ${s.name(e.waitlist_id)}`,
  ],
  'waitlist.player_relisted': [
    'Posição devolvida',
    (e, s) => `${s.name(e.player_id)} recuperou a posição na lista de ${s.name(e.waitlist_id)}`,
  ],
};
