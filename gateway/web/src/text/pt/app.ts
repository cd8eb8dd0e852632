import type { Text } from '../en';
import { count } from '../plural';

export const app: Pick<Text, 'app' | 'common' | 'fields' | 'failure'> = {
  app: {
    menu: 'Menu principal',
    settings: 'Configurações',
    language: 'Idioma',
    theme: 'Tema',
    themes: { dark: 'Feltro', light: 'Claro' },
    offline: 'Sem conexão. Tentando de novo…',
    waiting: (n) => `${count(n, 'alteração', 'alterações')} aguardando envio.`,
    resent: 'A alteração pendente foi registrada',
    noSuchPage: 'Não há página neste endereço.',
  },
  common: {
    back: 'Voltar',
    close: 'Fechar',
    save: 'Salvar',
    remove: 'Remover',
    void: 'Anular',
    undo: 'Desfazer',
    undone: 'Desfeito',
    more: 'Mostrar mais',
    loading: 'Carregando',
    unknown: '(desconhecido)',
    copied: 'Copiado',
    copyByHand: 'O navegador não copiou. Copie o texto daqui.',
    amountHint: (example) => `Digite um valor, como ${example}`,
  },
  fields: {
    amount: 'Valor',
    chips: 'Fichas contadas',
    email: 'E-mail',
    external_id: 'Id do jogador',
    name: 'Nome',
    password: 'Senha',
    phone: 'Telefone',
    system: 'Sistema',
  },
  failure: {
    unanswered: 'O servidor não respondeu.',
    unexpected: 'Algo deu errado nesta página. Recarregue-a.',
    lines: (lines) => `${lines.length === 1 ? 'linha' : 'linhas'} ${lines.join(', ')}`,
    column: (column) => `coluna “${column}”`,
  },
};
