import type { Text } from '../en';
import { count } from '../plural';

export const imports: Text['imports'] = {
  title: 'Importar',
  intro: 'Transforme um ledger do PokerNow em um jogo. Você vê o resultado antes de registrar.',
  choose: 'Escolha o arquivo do ledger',
  orDrop: 'ou solte-o em qualquer lugar da página',
  chooseAnother: 'Escolher outro arquivo',
  dropNow: 'Solte o ledger para importar',
  unit: 'O arquivo não informa a unidade. Pelo primeiro valor, como ele conta?',
  units: { cents: 'Centavos', whole: 'Unidades inteiras' },
  trust: 'Nessas linhas, confiar',
  trusts: { net: 'Na coluna net', columns: 'Nas outras colunas' },
  replace: 'Aceitar as alterações e registrar a diferença',
  preview: 'Prévia',
  gameName: 'Nome do jogo',
  newPlayers: (n) => `Ele traz ${count(n, 'jogador novo', 'jogadores novos')}.`,
  inOtherGames: (lines) => `Já consta em outro jogo importado, e contaria duas vezes: ${lines}.`,
  effects: {
    created: (_name, night) => `É um jogo novo, de ${night}.`,
    updated: (name, night) => `Este arquivo atualiza ${name} (${night}).`,
    unchanged: (name, night) => `Já está registrado, como ${name} (${night}).`,
  },
  confirm: { created: 'Importar o jogo', updated: 'Atualizar o jogo', unchanged: 'Abrir o jogo' },
  done: {
    created: 'O jogo foi importado',
    updated: 'O jogo foi atualizado',
    unchanged: 'Nada precisou mudar',
  },
};
