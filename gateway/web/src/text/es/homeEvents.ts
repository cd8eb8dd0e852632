import type { Tellings } from '../telling';
import { home } from './home';

export const homeEvents: Tellings<'home'> = {
  'home.game_started': ['Partida iniciada', (e) => `Empezó la partida ${e.name}`],
  'home.game_renamed': [
    'Partida renombrada',
    (e) => `La partida ${e.was} pasó a llamarse ${e.name}`,
  ],
  'home.game_ended': ['Partida terminada', (e, s) => `Terminó la partida ${s.name(e.session_id)}`],
  'home.game_reopened': [
    'Partida reabierta',
    (e, s) => `Se reabrió la partida ${s.name(e.session_id)}`,
  ],
  'home.game_archived': [
    'Partida archivada',
    (e, s) => `Se archivó la partida ${s.name(e.session_id)}`,
  ],
  'home.game_restored': [
    'Partida restaurada',
    (e, s) => `La partida ${s.name(e.session_id)} salió del archivo`,
  ],
  'home.player_joined': [
    'Entrada en la partida',
    (e, s) => `${s.name(e.player_id)} se unió a ${s.name(e.session_id)}`,
  ],
  'home.player_removed': [
    'Salida de la partida',
    (e, s) => `Se quitó a ${s.name(e.player_id)} de ${s.name(e.session_id)}`,
  ],
  'home.bought_in': [
    'Compra',
    (e, s) => `${s.name(e.player_id)} compró ${s.money(e.amount)} en fichas`,
  ],
  'home.buy_in_corrected': [
    'Compra corregida',
    (e, s) =>
      `La compra de ${s.name(e.player_id)} se corrigió de ${s.money(e.was)} a ${s.money(e.amount)}`,
  ],
  'home.buy_in_voided': [
    'Compra anulada',
    (e, s) => `Se anuló la compra de ${s.name(e.player_id)} por ${s.money(e.was)}`,
  ],
  'home.chips_lent': [
    'Préstamo',
    (e, s) =>
      `${s.name(e.from_player_id)} prestó ${s.money(e.amount)} en fichas a ${s.name(e.to_player_id)}`,
  ],
  'home.credit_corrected': [
    'Préstamo corregido',
    (e, s) =>
      `El préstamo de ${s.name(e.from_player_id)} a ${s.name(e.to_player_id)} se corrigió de ${s.money(e.was)} a ${s.money(e.amount)}`,
  ],
  'home.credit_voided': [
    'Préstamo anulado',
    (e, s) =>
      `Se anuló el préstamo de ${s.name(e.from_player_id)} a ${s.name(e.to_player_id)} por ${s.money(e.was)}`,
  ],
  'home.cashed_out': [
    'Retirada',
    (e, s) =>
      `${s.name(e.player_id)} se retiró con ${s.money(e.chips)} en fichas y un resultado de ${s.money(e.payout)}`,
  ],
  'home.cash_out_undone': [
    'Retirada deshecha',
    (e, s) => `Se deshizo la retirada de ${s.name(e.player_id)} con ${s.money(e.was)}`,
  ],
  'home.difference_shared': [
    'Diferencia repartida',
    (e, s) =>
      `Una diferencia de ${s.money(e.difference)} en fichas quedó ${home.settlement.sharings[e.sharing].toLowerCase()}`,
  ],
  'home.sharing_withdrawn': [
    'Reparto retirado',
    (e, s) => `La diferencia de fichas de ${s.name(e.session_id)} volvió a la mesa`,
  ],
  'home.banker_named': [
    'Cajero elegido',
    (e, s) => `${s.name(e.player_id)} asumió la caja de ${s.name(e.session_id)}`,
  ],
  'home.banker_dismissed': [
    'Cajero retirado',
    (e, s) => `${s.name(e.player_id)} dejó la caja de ${s.name(e.session_id)}`,
  ],
  'home.payment_recorded': [
    'Pago',
    (e, s) => `${s.name(e.from)} pagó ${s.money(e.amount)} a ${s.name(e.to)}`,
  ],
  'home.payment_voided': [
    'Pago anulado',
    (e, s) => `Se anuló el pago de ${s.money(e.was)} de ${s.name(e.from)} a ${s.name(e.to)}`,
  ],
  'home.ledger_imported': [
    'Registro importado',
    (e, s) => `La partida ${s.name(e.session_id)} se importó de un registro`,
  ],
  'home.results_merged': [
    'Resultados fusionados',
    (e, s) => `${s.name(e.player_id)} recibió los resultados de un duplicado`,
  ],
};
