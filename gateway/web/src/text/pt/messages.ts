import type { outbox } from '@api';
import type { Text } from '../en';
import type { Say, Tellings } from '../telling';

const faults: Record<outbox.Fault, string> = {
  rejected: 'O provedor recusou',
  busy: 'O provedor estava ocupado ou fora do ar',
  unreachable: 'Não foi possível contatar o provedor',
  expired: 'O prazo acabou antes',
  bad_number: 'O telefone está incompleto ou é inválido',
  device_gone: 'Esse celular não recebe mais notificações',
  not_set_up: 'O servidor não está configurado para enviar',
  unanswered: 'O provedor não respondeu',
  interrupted: 'O servidor parou durante o envio',
  restored: 'Os registros foram restaurados, e a máquina perdida pode tê-la enviado',
  out_of_paper: 'A impressora está sem papel',
  printer_stopped: 'A impressora está aberta ou travada',
  not_a_printer: 'Nenhuma impressora respondeu',
  queue_full: 'A fila da impressora estava cheia',
  insecure: 'O servidor de e-mail não tem criptografia confiável',
  bad_login: 'O servidor de e-mail recusou o usuário ou a senha',
};

export const messages: Text['messages'] = {
  tab: 'Mensagens',
  title: 'Mensagens aos jogadores',
  language: 'Idioma das mensagens',
  sms: 'Enviar as chamadas também por SMS',
  noAccount: 'Este servidor não tem conta na Twilio, então todo SMS vai falhar.',
  callingCode: 'Código do país',
  callingCodeHint: 'Como +55. Completa os telefones digitados sem ele.',
  saved: 'Configurações de mensagens salvas',
  troubles: 'Mensagens que podem não ter chegado',
  failed: {
    sms: (name) => `O SMS para ${name} não foi enviado`,
    push: (name) => `A notificação para ${name} não foi enviada`,
    email: (name) => `O e-mail para ${name} não foi enviado`,
  },
  inDoubt: {
    sms: (name) => `O SMS para ${name} pode não ter sido enviado`,
    push: (name) => `A notificação para ${name} pode não ter sido enviada`,
    email: (name) => `O e-mail para ${name} pode não ter sido enviado`,
  },
  faults,
  earlier: (count) => `E mais ${count}`,
  dismiss: 'Dispensar',
  dismissAll: 'Dispensar todas',
  notify: {
    start: 'Avisar com o app fechado',
    stop: 'Parar de avisar',
    on: 'Este celular é avisado das suas chamadas, mesmo com o app fechado.',
    insecure:
      'Esta casa não pode enviar notificações, porque o endereço dela não usa HTTPS. Deixe o app aberto.',
    unsupported:
      'Este navegador não tem notificações. No iPhone, adicione o app à Tela de Início e abra por lá.',
    denied:
      'As notificações estão bloqueadas para este site. Permita nas configurações do navegador.',
    refused: 'Este navegador não ativou as notificações. Uma janela anônima nunca ativa.',
  },
};

const channels: Record<outbox.Channel, string> = {
  sms: 'Uma mensagem SMS',
  push: 'Uma notificação',
  print: 'Uma impressão',
  email: 'Uma mensagem de e-mail',
};

const message = (e: { channel: outbox.Channel; party_id: string }, s: Say) =>
  `${channels[e.channel]} para ${s.name(e.party_id)}`;

export const outboxEvents: Tellings<'outbox'> = {
  'outbox.message_settings_changed': [
    'Configurações de mensagens alteradas',
    (e) => `As configurações de mensagens mudaram, com SMS ${e.sms ? 'ligado' : 'desligado'}`,
  ],
  'outbox.message_queued': ['Mensagem na fila', (e, s) => `${message(e, s)} entrou na fila`],
  'outbox.message_attempted': [
    'Mensagem em envio',
    (e, s) => `${message(e, s)} está sendo enviada`,
  ],
  'outbox.message_sent': ['Mensagem enviada', (e, s) => `${message(e, s)} foi enviada`],
  'outbox.message_deferred': [
    'Mensagem adiada',
    (e, s) =>
      `${message(e, s)} terá nova tentativa às ${s.time(e.until)}. ${faults[e.setback.fault]}`,
  ],
  'outbox.message_failed': [
    'Mensagem não enviada',
    (e, s) => `${message(e, s)} não foi enviada. ${faults[e.setback.fault]}`,
  ],
  'outbox.message_in_doubt': [
    'Mensagem em dúvida',
    (e, s) => `${message(e, s)} pode não ter sido enviada. ${faults[e.setback.fault]}`,
  ],
  'outbox.message_withdrawn': ['Mensagem cancelada', (e, s) => `${message(e, s)} foi cancelada`],
  'outbox.trouble_dismissed': [
    'Aviso de mensagem dispensado',
    (e, s) => `O aviso sobre uma mensagem para ${s.name(e.party_id)} foi dispensado`,
  ],
  'outbox.email_set_up': [
    'E-mail configurado',
    (e) => `O e-mail foi configurado para sair por ${e.host}`,
  ],
  'outbox.email_turned_off': ['E-mail desativado', () => 'O e-mail foi desativado'],
  'outbox.device_subscribed': [
    'Notificações ativadas',
    (e, s) => `${s.name(e.player_id)} ativou as notificações em um aparelho`,
  ],
  'outbox.device_forgotten': [
    'Notificações desativadas',
    (e, s) => `Um aparelho de ${s.name(e.player_id)} não recebe mais notificações`,
  ],
};
