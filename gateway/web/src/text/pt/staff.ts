import type { Text } from '../en';
import type { Tellings } from '../telling';

export const staff: Text['staff'] = {
  roles: {
    owner: 'proprietário',
    manager: 'gerente',
    operator: 'operador',
    auditor: 'auditor',
    support: 'suporte',
    member: 'membro',
    display: 'painel',
    metrics: 'métricas',
    feed: 'feed',
    kiosk: 'quiosque',
  },
  signIn: 'Entrar',
  signOut: 'Sair',
  forgotPassword: 'Esqueceu a senha?',
  terminal: 'Terminal compartilhado',
  lock: (name) => `Bloquear (${name})`,
  lockedOffline: 'Bloqueado. Dá para desbloquear quando o servidor responder.',
  pinLength: 'De 4 a 12 dígitos.',
  pinUnlocks: 'Desbloqueia um terminal compartilhado.',
  pinSetFor: (email) => `${email} tem um novo PIN`,
  noAccount: 'Sem senha? Peça um link de acesso ao anfitrião.',
  venue: 'Local',
  share: 'Compartilhar',
  shareTitle: 'Compartilhar link de leitura',
  shareHint: 'Quem tiver o link acompanha ao vivo, sem poder alterar nada nem ver outras coisas.',
  makeLink: 'Criar link',
  link: 'Link',
  scanLink: 'QR code do link',
  loopbackLink:
    'Este endereço só funciona neste computador. Para celulares, inicie o Baize com --lan.',
  copyLink: 'Copiar link',
  revokeLinks: 'Revogar os links',
  linksRevoked: 'Os links deixaram de funcionar',
  linkDead: 'Este link não funciona mais. Peça outro ao anfitrião.',
  readOnly: 'Ao vivo, somente leitura',
};

export const staffEvents: Tellings<'staff'> = {
  'staff.user_added': [
    'Usuário adicionado',
    (e, s) => `${s.name(e.user_id)} ganhou acesso como ${staff.roles[e.role]}`,
  ],
  'staff.user_changed': [
    'Acesso alterado',
    (e, s) =>
      `Novo acesso de ${s.name(e.user_id)}: ${e.disabled ? 'desativado' : staff.roles[e.role]}`,
  ],
  'staff.program_named': [
    'Token de API nomeado',
    (e, s) => `Os tokens de API com o nome ${s.name(e.actor_id)} entraram em uso`,
  ],
};
