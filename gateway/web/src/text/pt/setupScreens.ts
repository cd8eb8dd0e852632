import type { SetupText } from '../en/setupScreens';

export const words: SetupText = {
  wizard: {
    steps: {
      organisation: 'Organização',
      owner: 'Proprietário',
      kinds: 'Tipo de local',
      venue: 'Local',
      tables: 'Mesas',
      rates: 'Preços',
      review: 'Pronto para abrir',
    },
    step: (n, name) => `Passo ${n}: ${name}`,
    next: 'Avançar',
    finish: 'Abrir os livros',
    open: 'Ir para o Baize',
    wrongLink:
      'Este não é o link que o servidor mostrou. Abra aquele, com tudo o que vem depois do #.',
    intro: 'Cada passo fica salvo: você pode sair e voltar pelo mesmo link.',
    currency: 'Moeda',
    currencyHint: 'O nome e a moeda não mudam depois que os livros são abertos.',
    ownerHint:
      'Você entrará com estes dados. O proprietário pode tudo e adiciona o resto da equipe.',
    passwordAgain: 'Repita a senha',
    passwordHint: (least) => `Pelo menos ${least} caracteres.`,
    passwordKept: 'Deixe em branco para manter a que você informou.',
    passwordsDiffer: 'As duas senhas são diferentes.',
    kindsHint: 'Marque tudo o que se aplica. Os menus mostrarão só o que você usa.',
    cueTablesHint:
      'As mesas de bilhar recebem o nome do tipo e um número. Dá para renomear depois.',
    type: 'Tipo',
    count: 'Quantas',
    usualType: 'Sinuca',
    addType: 'Adicionar um tipo de mesa',
    removeType: (type) => `Remover ${type}`,
    pokerTables: 'Mesas de pôquer',
    hourly: (type) => `${type}, por hora`,
    hourlyHint: 'Horários de pico, tolerância e pacotes ficam nos Ajustes.',
    rake: 'Rake, % do pote',
    cap: 'Teto',
    rakeHint: 'Deixe em branco se não há rake, ou para cobrar por tempo nos Ajustes.',
    anHour: (type, price) => `${type} ${price} por hora`,
    rakeOf: (share) => `Rake de ${share}`,
    upTo: (cap) => `até ${cap}`,
    reviewHint: 'Isto conecta você, e o link deixa de funcionar.',
  },
  kinds: {
    question: 'Que tipo de local é este',
    about:
      'Menus e abas mostram só o que estes usam, ou tudo se nenhum for marcado. Nada é apagado.',
    save: 'Atualizar os menus',
    saved: 'Os menus foram atualizados',
    names: {
      home_game: 'Jogo em casa',
      poker_room: 'Salão de pôquer',
      cue_hall: 'Salão de bilhar',
    },
    hints: {
      home_game: 'Buy-ins entre amigos, acerto de contas e ranking.',
      poker_room: 'Mesas de cash, listas de espera, caixa de fichas e torneios.',
      cue_hall: 'Mesas por hora, reservas, aluguéis e balcão.',
    },
  },
  welcome: {
    title: 'Seus livros estão abertos',
    about: 'Você já pode começar. Isto pode ser feito a qualquer hora.',
    start: 'Começar',
    errands: {
      moveIn: ['Traga seus dados', 'Membros, cardápio e vendas passadas do seu caixa antigo.'],
      menu: ['Monte o cardápio', 'O que o balcão vende, e os preços.'],
      printers: ['Adicione as impressoras', 'Para recibos e comandas da cozinha.'],
      billing: ['Defina os impostos', 'Imposto, arredondamento e o texto dos recibos.'],
      ledgers: ['Traga jogos passados', 'Dos registros do PokerNow.'],
      staff: ['Adicione sua equipe', 'Cada um com uma função e uma senha, um link ou um PIN.'],
    },
  },
  terminal: {
    about:
      'A equipe se reveza neste aparelho: cada um toca no nome e digita o PIN. Compartilhe só um aparelho que fica no local.',
    usualName: 'Recepção',
    share: 'Compartilhar este aparelho',
    isShared:
      'Este aparelho é compartilhado. Parar desconecta você, e os PINs deixam de funcionar nele.',
    stop: 'Parar de compartilhar',
    tapName: 'Toque no seu nome.',
    nobody: 'Ninguém aqui tem PIN ainda. Entre com a senha e defina um, ou peça a um proprietário.',
    unlock: 'Desbloquear',
    byPassword: 'Usar senha',
    byPin: 'Usar PIN',
  },
};
